"""Views in, components out. Nothing here can reach a hidden card."""
