// The judge has this class, and solutions use it as the key of a cache. A JDK lacks it.

package javafx.util;

public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
