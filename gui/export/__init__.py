"""Figures through matplotlib; tables, models, animations and the report as files. No Qt."""
