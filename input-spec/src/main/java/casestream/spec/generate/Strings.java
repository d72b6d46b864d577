package casestream.spec.generate;

import casestream.spec.model.Field;
import casestream.spec.model.Property;
import casestream.spec.model.Type;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Makes the strings of one field, over the rounds of one array or repeat. */
final class Strings {
  private final Context context;
  private final Dice dice;
  private final Field field;
  private final Type.Text type;
  private final boolean keepsStyle;

  /** For each marker, the round whose string has it; null if every string has them all. */
  private final int @Nullable [] markerRounds;

  private Texture texture;

  Strings(Field field, Context context) {
    this.context = context;
    this.field = field;
    dice = context.dice();
    type = (Type.Text) field.type();
    texture = new Texture(type.alphabet(), context);
    // The rows of a grid are alike, and the strings of separate tests are not.
    boolean isAlone =
        context.spec().fields().stream()
                .filter(other -> field.block().encloses(other.block()))
                .count()
            == 1;
    keepsStyle = dice.percent(isAlone ? 80 : 30);
    int count = context.count(field);
    markerRounds =
        context.properties(Property.Marked.class, field).findAny().isEmpty()
            ? null
            : type.markers()
                .chars()
                .map(marker -> dice.pick(0, count - 1, dice.below(count), dice.below(count)))
                .toArray();
  }

  String describe() {
    return texture.describe();
  }

  /** With {@code any}, every string of the length is as likely, as distinct ones need. */
  String make(int length, boolean any) {
    if (!keepsStyle) {
      texture = new Texture(type.alphabet(), context);
    }
    byte[] letters = any ? texture.any(length) : texture.make(length);
    BitSet marked = new BitSet();
    for (int index = 0; index < type.markers().length() && marked.cardinality() < length; index++) {
      if (markerRounds == null || markerRounds[index] == context.round(field)) {
        int at = dice.pick(0, length - 1, dice.below(length), dice.below(length));
        while (marked.get(at)) {
          at = (at + 1) % length;
        }
        marked.set(at);
        letters[at] = (byte) type.markers().charAt(index);
      }
    }
    return new String(letters, StandardCharsets.US_ASCII);
  }
}
