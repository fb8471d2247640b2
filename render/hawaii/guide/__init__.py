"""Hawaii's help in the builder."""
