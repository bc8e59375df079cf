from pygame_web.app.shell import N_, Manifest, Parameter

_KEPT = {"all": N_("Every result"), "best": N_("Best"), "first": N_("First")}
KEEP = Parameter("keep", N_("Results to list for each student"), _KEPT, "all")

MANIFESTS = (
    Manifest("teach", N_("For teachers"), ".course.teach:TeachScreen", kinds=(".course.teach:DRAFT",)),
    Manifest("results", N_("Class results"), ".course.results:ResultsScreen"),
    Manifest("replay", screen=".course.results:open_replay"),
)
