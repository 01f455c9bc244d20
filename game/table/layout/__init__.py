"""Works out where everything on the table goes. Nothing here draws."""
