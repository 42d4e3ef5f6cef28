"""The window, and the Qt-free layers it stands on."""
