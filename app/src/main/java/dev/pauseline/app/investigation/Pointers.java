package dev.pauseline.app.investigation;

import dev.pauseline.parsers.files.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Decides which pointers of someone else's file can be followed unasked. One can if its target lies on a local disk and
 * has the very content that the author hashed: it then shows nothing that the author does not have.
 */
final class Pointers {
    /** Not those of servers, automounters, devices or the kernel. */
    private static final Pattern LOCAL_DISK = Pattern.compile(
            "(?i)ext[234]|xfs|btrfs|zfs|f2fs|tmpfs|overlay|ecryptfs|apfs|hfs|ntfs3?|refs|v?fat(32)?|exfat");

    private Pointers() {}

    /** A pointer to a file or folder of ours, with its hash if it has one. */
    static Source to(Path target) {
        try {
            Path real = target.toRealPath();
            return hashed(real, Long.MAX_VALUE).orElse(Source.of(target));
        } catch (IOException goneOrUnreadable) {
            return Source.of(target);
        }
    }

    /** The target, beside the investigation or where the author had it. */
    static Optional<Path> prove(Source pointer, Path holder) {
        if (pointer.sha256().isEmpty()) {
            return Optional.empty();
        }
        try {
            if (pointer.name().matches("[^:]*[^:.]") && matches(pointer, holder.resolveSibling(pointer.name()))) {
                return Optional.of(holder.resolveSibling(pointer.name()));
            } else if (pointer.isOnNetwork()) {
                return Optional.empty();
            }
            return Optional.of(Path.of(pointer.path()).normalize())
                    .filter(path -> isOnLocalDisk(path) && matches(pointer, path));
        } catch (InvalidPathException ofAnotherSystem) {
            return Optional.empty();
        }
    }

    /** Goes down from the root a step at a time, because a look below an automounter or through a link can connect. */
    private static boolean isOnLocalDisk(Path path) {
        Path step = path.getRoot();
        if (step == null || !path.isAbsolute()) {
            return false;
        }
        try {
            for (Path name : path) {
                step = step.resolve(name);
                if (Files.isSymbolicLink(step)
                        || !LOCAL_DISK.matcher(Files.getFileStore(step).type()).matches()) {
                    return false;
                }
            }
            return true;
        } catch (IOException missing) {
            return false;
        }
    }

    private static boolean matches(Source pointer, Path target) {
        try {
            return hashed(target, pointer.bytes())
                    .filter(found -> found.sha256().equals(pointer.sha256()))
                    .isPresent();
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Of the files' bytes, in the order of their paths. Empty if there are too many, or a link, a pipe or a device. */
    private static Optional<Source> hashed(Path target, long mostBytes) throws IOException {
        List<Path> files = new ArrayList<>();
        long bytes = 0;
        int seen = 0;
        try (Stream<Path> walk = Files.walk(target)) {
            for (Iterator<Path> paths = walk.iterator(); paths.hasNext(); ) {
                Path path = paths.next();
                BasicFileAttributes found =
                        Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                if (found.isRegularFile()
                        && (path.equals(target) || !path.toString().endsWith(InvestigationFile.SUFFIX))) {
                    files.add(path);
                    bytes += found.size();
                }
                if (found.isOther() || found.isSymbolicLink() || bytes > mostBytes || ++seen > Limits.FILES) {
                    return Optional.empty();
                }
            }
        } catch (UncheckedIOException e) {
            throw new IOException(e);
        }
        if (bytes == 0) {
            return Optional.empty();
        }
        files.sort(Comparator.comparing(file -> file.toString().replace('\\', '/')));
        MessageDigest digest = DigestUtils.getSha256Digest();
        for (Path file : files) {
            DigestUtils.updateDigest(digest, file);
        }
        return Optional.of(new Source(
                Source.Kind.FILE, target.toString(), "", bytes, HexFormat.of().formatHex(digest.digest())));
    }
}
