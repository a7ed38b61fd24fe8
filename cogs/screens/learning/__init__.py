"""The rules pages and the guided round."""
