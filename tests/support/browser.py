"""Screen sizes, and reading what a browser shows."""

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
LAN_NAME = "teachers-laptop.lan"


def press(page, name):
    """Click the button or link with exactly this name."""
    button, link = (page.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
    button.or_(link).first.click()


def clipboard(page):
    """Give the clipboard's text by pasting it, which needs no permission."""
    page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    page.keyboard.press("ControlOrMeta+v")
    return page.evaluate("document.activeElement.value")
