/**
 * Builds a package's {@code data/} from its generators.yaml: it finds what has changed, has the
 * pipeline make that, and writes the files. It uses the {@code packages} module, and the shared
 * packages of this one.
 */
@NullMarked
package casestream.pipeline.generate;

import org.jspecify.annotations.NullMarked;
