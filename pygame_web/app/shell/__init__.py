"""What every screen stands on: links, manifests, forms, storage, settings and wording."""

from pygame_web.app.shell.context import Context
from pygame_web.app.shell.forms import FormDialog, as_shown, field_view, form_view, with_value
from pygame_web.app.shell.link_reading import read_link
from pygame_web.app.shell.links import ALLOWANCE, Link
from pygame_web.app.shell.manifest import Manifest, Parameter, Values, load, manifests, plain, routes
from pygame_web.app.shell.refusal import Refusal, shortened
from pygame_web.app.shell.screen import Screen
from pygame_web.app.shell.settings import LONGEST_NAME, tidy_name
from pygame_web.app.shell.storage.batches import in_batches
from pygame_web.app.shell.storage.jsontext import Json
from pygame_web.app.shell.storage.kinds import MALFORMED, PREFIX, Kind, text_of, whole
from pygame_web.app.shell.storage.store import Store
from pygame_web.app.shell.wording import N_, _, grouped, listed, ngettext, sentences, translate
