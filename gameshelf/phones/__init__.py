"""The server that makes phones on the home network into private hands."""
