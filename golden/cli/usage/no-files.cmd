# --verify-save needs a file.
cosmos --verify-save
