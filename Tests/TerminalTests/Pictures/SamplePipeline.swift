/// The thirty steps of a build, for the pictures of depgraph.
enum SamplePipeline {
    static let text = pairs.split { $0 == "," || $0 == "\n" }.joined(separator: "\n")

    private static let pairs = """
        checkout deps, checkout lint, deps codegen, deps assets, codegen core, codegen web,
        assets web, core cli, core server, core unit, cli package, cli manual, server image,
        server schema, server e2e, web e2e, web bundle, unit coverage, lint approve,
        coverage approve, package sign, manual site, image scan, image staging, schema staging,
        bundle staging, scan approve, e2e approve, staging smoke, staging load, smoke canary,
        load canary, approve canary, canary release, canary rollback, sign release, release site,
        release tag, release notify, rollback notify, tag changelog
        """
}
