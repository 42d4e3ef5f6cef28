"""How a field tells a waiting command that what was typed in it cannot be used."""

from PySide6.QtWidgets import QWidget

REFUSED = "refused"  # a property of the field's window


def refuse_typing(field: QWidget) -> None:
    """For a problem that is shown beside the field. One that goes through the session is heard anyway."""
    field.window().setProperty(REFUSED, True)
