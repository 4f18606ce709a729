"""One module or folder for each subject. Its `bake(studio, parts)` renders the named parts, or with none all."""
