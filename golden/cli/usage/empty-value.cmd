# An empty value is no value.
cosmos --load=
