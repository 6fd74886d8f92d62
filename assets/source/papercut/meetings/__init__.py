"""Those whom a Saga meets between its battles."""
