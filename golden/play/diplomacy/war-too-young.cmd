# Peace is heard only once the war is two turns old, and clears both grudges.
cosmos --load=start.sav --trace=trace.txt < war-too-young.in
