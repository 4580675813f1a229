# A switch takes no value.
cosmos --plain=yes
