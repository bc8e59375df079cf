"""The catalogue of all wording: extracting it from the sources, and putting a translation into a build."""
