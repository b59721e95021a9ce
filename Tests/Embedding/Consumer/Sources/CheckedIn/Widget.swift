// The one file of a second target in this folder.
