/** Lets the user see and correct what is assumed about a tab's runs. Start with AssumptionsDialog. */
@NullMarked
package dev.pauseline.app.window.assumptions;

import org.jspecify.annotations.NullMarked;
