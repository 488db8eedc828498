"""The side-view set and its sample."""
