"""Turning the sources into a site, a single file or a SCORM package."""
