/**
 * Decides what is new in runs that grow. The runs so far come in, again and again; an alert goes out for each incident
 * that has begun and each JVM that has ended, with the minutes around it. Read {@link IncidentWatch} first.
 */
@NullMarked
package dev.pauseline.model.watch;

import org.jspecify.annotations.NullMarked;
