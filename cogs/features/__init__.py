"""One thing that people do in each, with its commands and its buttons. None imports another."""
