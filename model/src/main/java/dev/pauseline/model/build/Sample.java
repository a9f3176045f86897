package dev.pauseline.model.build;

import java.util.Arrays;

/** One row of a series, as a reader fills it in. Every field starts absent. */
public final class Sample<F extends Enum<F>> {
    private static final ClassValue<double[]> BLANK = new ClassValue<>() {
        @Override
        protected double[] computeValue(Class<?> fields) {
            double[] blank = new double[fields.getEnumConstants().length];
            Arrays.fill(blank, Double.NaN);
            return blank;
        }
    };

    final Class<F> fields;
    final double[] values;
    String label = "";

    public Sample(Class<F> fields) {
        this.fields = fields;
        this.values = BLANK.get(fields).clone();
    }

    public Class<F> fields() {
        return fields;
    }

    /** Setting NaN makes the field absent. */
    public Sample<F> set(F field, double value) {
        values[field.ordinal()] = value;
        return this;
    }

    /** Takes from the other sample each field that this one lacks. */
    public void fillFrom(Sample<F> other) {
        for (int field = 0; field < values.length; field++) {
            if (Double.isNaN(values[field])) {
                values[field] = other.values[field];
            }
        }
    }

    public double get(F field) {
        return values[field.ordinal()];
    }

    public boolean has(F field) {
        return !Double.isNaN(get(field));
    }

    public Sample<F> label(String text) {
        label = text;
        return this;
    }

    public String label() {
        return label;
    }
}
