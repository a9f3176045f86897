/** What ships inside a release: its Version, its BundledSample. */
@NullMarked
package dev.pauseline.app.product;

import org.jspecify.annotations.NullMarked;
