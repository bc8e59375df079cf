"""What every screen stands on: links, manifests, forms, storage, settings and wording."""
