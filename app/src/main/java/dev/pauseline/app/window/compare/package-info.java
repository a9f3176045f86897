/**
 * Shows how runs differ. The runs that the user picks come in; a verdict, tables and charts go out. Read
 * {@link ComparisonView} first, for two runs, and then {@link ChoiceView}, for more.
 */
@NullMarked
package dev.pauseline.app.window.compare;

import org.jspecify.annotations.NullMarked;
