"""What every screen stands on: links, manifests, forms, storage, settings and wording."""

from pygame_web.app.shell.context import Context
from pygame_web.app.shell.forms import FormDialog, field_view
from pygame_web.app.shell.link_reading import read_link
from pygame_web.app.shell.links import Link
from pygame_web.app.shell.manifest import load
from pygame_web.app.shell.refusal import Refusal, shortened
from pygame_web.app.shell.screen import Screen
from pygame_web.app.shell.settings import LONGEST_NAME, tidy_name
from pygame_web.app.shell.storage.jsontext import Json
from pygame_web.app.shell.storage.kinds import Kind, text_of, whole
from pygame_web.app.shell.storage.store import Store
from pygame_web.app.shell.wording import N_, _, listed, ngettext, sentences, translate
