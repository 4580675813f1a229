# A recording that is not there.
cosmos --replay=absent.rec
