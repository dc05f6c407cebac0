"""What leaves the notebook: pages, pictures and handouts."""
