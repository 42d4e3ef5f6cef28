"""What each figure shows, described once for the screen and for export. No Qt, no matplotlib."""
