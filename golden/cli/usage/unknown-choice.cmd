# A choice is spelled exactly, here refused in Bulgarian.
cosmos --lang=bg --fog=FULL
