"""One thin function a command: read the arguments, call the store, show the result."""
