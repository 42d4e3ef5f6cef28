"""What the menus do: opening, saving, exporting, and the dialogs that ask about them."""
