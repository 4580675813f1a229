# The other side of each limit: resealed saves with the lowest and highest values that the loader
# accepts, and each kind of ending.
# pins: saves.md#the-values
cosmos --verify-save highest.sav lowest.sav seed-0.sav seed-4294967295.sav 200-systems.sav last-room-and-level.sav last-mine-level.sav full-yard.sav fort-in-the-queue.sav war-and-offer-of-the-destroyed.sav conquest-on-turn-1.sav conquest-before-lost.sav lost-before-science.sav economy.sav economy-to-the-first-seat.sav economy-before-points.sav the-destroyed-win-nothing.sav
