"""SQLite: numbered migrations and the store. All SQL is here."""
