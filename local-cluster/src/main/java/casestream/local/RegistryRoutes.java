package casestream.local;

import casestream.local.SchemaStore.Version;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Confluent's registry API: the routes that read, and the one that registers a schema. */
final class RegistryRoutes {
  private static final Map<String, String> CONFIG = Map.of("compatibilityLevel", "BACKWARD");
  private static final Map<String, String> MODE = Map.of("mode", "READWRITE");

  private final SchemaStore store;
  private final List<Route> routes;

  /** One of Confluent's error codes, which begin with their HTTP status. */
  static final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    final int code;

    Refusal(int code, String message) {
      super(message);
      this.code = code;
    }
  }

  @FunctionalInterface
  private interface Handler {
    Object answer(RegistryRequest request) throws Refusal, IOException;
  }

  private record Route(Pattern line, Handler handler) {
    /** A star stands for one segment of the path. */
    static Route of(String line, Handler handler) {
      return new Route(Pattern.compile(line.replace("*", "([^/]+)") + "/?"), handler);
    }
  }

  RegistryRoutes(SchemaStore store) {
    this.store = store;
    routes =
        List.of(
            Route.of("GET /", r -> Map.of()),
            Route.of("GET /config", r -> CONFIG),
            Route.of("GET /config/*", r -> inherited(r, CONFIG, 40408)),
            Route.of("GET /mode", r -> MODE),
            Route.of("GET /mode/*", r -> inherited(r, MODE, 40409)),
            Route.of("GET /contexts", r -> List.of(".")),
            Route.of("GET /schemas", this::schemas),
            Route.of("GET /schemas/types", r -> List.of("AVRO")),
            Route.of("GET /schemas/ids/*", r -> Map.of("schema", schema(r))),
            Route.of("GET /schemas/ids/*/schema", r -> new RawValue(schema(r))),
            Route.of("GET /schemas/ids/*/subjects", this::subjectsOfId),
            Route.of("GET /schemas/ids/*/versions", this::versionsOfId),
            Route.of("GET /subjects", this::subjects),
            Route.of("GET /subjects/*/versions", this::versionNumbers),
            Route.of("GET /subjects/*/versions/*", this::version),
            Route.of("GET /subjects/*/versions/*/schema", r -> new RawValue(version(r).schema())),
            Route.of("GET /subjects/*/versions/*/referencedby", this::referrers),
            Route.of("POST /subjects/*", this::lookUp),
            Route.of("POST /subjects/*/versions", this::register),
            Route.of(
                "POST /compatibility/subjects/*/versions",
                r -> Map.of("is_compatible", store.mayFollow(r.subject(), r.schema()))),
            Route.of(
                "POST /compatibility/subjects/*/versions/*",
                r -> Map.of("is_compatible", version(r).isReadableBy(r.schema()))));
  }

  /** The reply's body, for Jackson to write. */
  Object answer(String method, URI uri, JsonNode body) throws Refusal, IOException {
    for (Route route : routes) {
      Matcher path = route.line.matcher(method + " " + uri.getRawPath());
      if (path.matches()) {
        RegistryRequest request =
            new RegistryRequest(path, Objects.requireNonNullElse(uri.getRawQuery(), ""), body);
        Object answer = route.handler.answer(request);
        return answer instanceof List<?> list ? request.page(list) : answer;
      }
    }
    // Confluent's clients probe for newer routes, and take 404 to mean that there are none.
    throw new Refusal(404, "HTTP 404 Not Found");
  }

  private static Object inherited(RegistryRequest request, Object global, int code) throws Refusal {
    if (!request.flag("defaultToGlobal")) {
      throw new Refusal(code, "The subject has no setting of its own");
    }
    return global;
  }

  private String schema(RegistryRequest request) throws Refusal {
    return store.byId(request.id()).orElseThrow(() -> new Refusal(40403, "Schema not found"));
  }

  private List<Version> schemas(RegistryRequest request) {
    boolean latestOnly = request.flag("latestOnly");
    return subjects(request).stream()
        .map(store::versions)
        .flatMap(versions -> versions.stream().skip(latestOnly ? versions.size() - 1 : 0))
        .toList();
  }

  private List<Version> usesOfId(RegistryRequest request) throws Refusal {
    String schema = schema(request);
    return schemas(request).stream().filter(version -> version.schema().equals(schema)).toList();
  }

  private List<String> subjectsOfId(RegistryRequest request) throws Refusal {
    return usesOfId(request).stream().map(Version::subject).toList();
  }

  private List<?> versionsOfId(RegistryRequest request) throws Refusal {
    return usesOfId(request).stream()
        .map(use -> Map.of("subject", use.subject(), "version", use.version()))
        .toList();
  }

  private List<String> subjects(RegistryRequest request) {
    // A prefix may begin with a context: ":*:" is every one, and ":.:" is the only one here.
    String prefix = request.parameter("subjectPrefix").replaceFirst("^:[*.]:", "");
    return store.subjects().stream().filter(subject -> subject.startsWith(prefix)).toList();
  }

  private List<Version> versions(RegistryRequest request) throws Refusal {
    List<Version> versions = store.versions(request.subject());
    if (versions.isEmpty()) {
      throw new Refusal(40401, "Subject not found");
    }
    return versions;
  }

  private List<Integer> versionNumbers(RegistryRequest request) throws Refusal {
    return versions(request).stream().map(Version::version).toList();
  }

  private Version version(RegistryRequest request) throws Refusal {
    List<Version> versions = versions(request);
    String which = request.version();
    String number = which.matches("latest|-1") ? Integer.toString(versions.size()) : which;
    return versions.stream()
        .filter(version -> number.equals(Integer.toString(version.version())))
        .findFirst()
        .orElseThrow(() -> new Refusal(40402, "Version not found"));
  }

  /** Every schema here is self-contained, so a version that exists has none. */
  private List<Integer> referrers(RegistryRequest request) throws Refusal {
    version(request);
    return List.of();
  }

  private Version lookUp(RegistryRequest request) throws Refusal {
    versions(request);
    return store
        .find(request.subject(), request.schema())
        .orElseThrow(() -> new Refusal(40403, "Schema not found"));
  }

  private Map<String, Integer> register(RegistryRequest request) throws Refusal, IOException {
    String subject = request.subject();
    return store
        .register(subject, request.schema())
        .map(version -> Map.of("id", version.id()))
        .orElseThrow(
            () -> new Refusal(409, "The schema cannot read the latest version of " + subject));
  }
}
