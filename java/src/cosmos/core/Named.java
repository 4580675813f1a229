package cosmos.core;

/** Something that saves, commands or options call by an id, which is never translated. */
public interface Named {
    String id();
}
