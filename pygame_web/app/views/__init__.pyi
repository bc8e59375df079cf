from pygame_web.app.views.course import *
from pygame_web.app.views.investigation import *
from pygame_web.app.views.labyrinth import *
from pygame_web.app.views.matrixtoe import *
from pygame_web.app.views.pages import *
from pygame_web.app.views.shell import *
