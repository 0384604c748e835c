"""What every kind of model shares: its schema, its view of a case, and the `Model` base class."""
