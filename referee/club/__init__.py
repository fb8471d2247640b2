"""What a server does around its tables. The rest of the referee knows it only through `activities`."""
