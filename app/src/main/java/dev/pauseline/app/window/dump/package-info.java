/** Shows heap dumps: the verdict, the dominator tree, the tables, and any one object. Start with DumpView. */
@NullMarked
package dev.pauseline.app.window.dump;

import org.jspecify.annotations.NullMarked;
