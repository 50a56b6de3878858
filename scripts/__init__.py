"""Tools for maintaining the course."""
