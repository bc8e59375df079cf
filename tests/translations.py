from functools import cache

from pygame_web.tools.wording.catalogue import PO_FILES, compile_catalogue, read_catalog


@cache
def catalogue_of(tag):
    """As the page passes it to the app in `boot`."""
    return None if tag == "en" else compile_catalogue(tag, read_catalog(PO_FILES[tag]))


def words(tag, message):
    """In English where the site's is, so that a fork that has marked a sentence as needing work deploys."""
    return message if tag == "en" else catalogue_of(tag)["messages"].get(message, [message])[0]
