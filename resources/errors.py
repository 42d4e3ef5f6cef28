"""The one exception that users see."""


class UserError(Exception):
    """Something the user can mend, as a sentence that gives the cause and the remedy."""
