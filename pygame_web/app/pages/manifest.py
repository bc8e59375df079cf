from pygame_web.app.shell import N_, Manifest

_KINDS = (".core.saves:ATTEMPT", ".core.clock:CLOCK", ".shell.settings:SETTING", ".shell.settings:CHOICES")
# The HTML of these is in the document already.
_PROSE = ("rules-matrixtoe", "rules-labyrinth", "mathematics")

MANIFESTS = (
    Manifest("home", screen=".pages.home:HomeScreen"),
    *(Manifest(route, screen=".shell.screen:Screen") for route in _PROSE),
    Manifest("data", N_("Your data"), ".pages.your_data:DataScreen", kinds=_KINDS),
)
