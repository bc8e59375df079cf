from pygame_web.app.shell.manifest import Manifest
from pygame_web.app.shell.wording import N_

_SHARED_KINDS = (
    ".core.saves:ATTEMPT",
    ".core.clock:CLOCK",
    ".shell.settings:SETTING",
    ".shell.settings:CHOICES",
)

MANIFESTS = (
    Manifest("home", screen=".pages.home:HomeScreen"),
    # The HTML of these is in the document already.
    *(
        Manifest(route, screen=".shell.screen:Screen")
        for route in ("rules-matrixtoe", "rules-labyrinth", "mathematics")
    ),
    Manifest("data", N_("Your data"), ".pages.your_data:DataScreen", kinds=_SHARED_KINDS),
)
