extension LayeredGraph {
    /// Places nodes of the given sizes, and routes each arc.
    func diagram(sizes: [Diagram.Size], spacing: GraphSpacing) -> Diagram {
        var ports = Ports(self, sizes: sizes, spacing: spacing)
        let lefts: [Int] = Columns(self, ports: ports, spacing: spacing).lefts
        ports.straighten(in: self, lefts: lefts)
        ports.separate(in: self, lefts: lefts)
        let columns: [Int] = pins.indices.map { lefts[pins[$0].vertex] + ports.offsets[$0] }

        var wires: [[Channel.Wire]] = Array(repeating: [], count: layers.count - 1)
        let wireOfNet: [Int] = nets.map { net in
            let (hub, leaves): ([Int], [Int]) = ([columns[net.hub]], net.leaves.map { columns[$0] })
            wires[net.upperLayer].append(
                Channel.Wire(uppers: net.fansOut ? hub : leaves, lowers: net.fansOut ? leaves : hub))
            return wires[net.upperLayer].count - 1
        }
        let channels: [Channel] = wires.map { Channel($0, gap: spacing.linePitch - 1) }
        let (tops, firstTracks): ([Int], [Int]) = rows(
            for: channels, ports: ports, sizes: sizes, spacing: spacing)

        var diagram = Diagram()
        diagram.origins = (0..<nodeCount).map { Diagram.Point(x: lefts[$0], y: tops[vertices[$0].layer]) }
        func approach(to pin: Int, isBottom: Bool) -> [Diagram.Point] {
            let node: Int = pins[pin].vertex
            return ports.path(to: pin, of: node, isBottom: isBottom).map { $0 + diagram.origins[node] }
        }
        let bends: [[Diagram.Point]] = segments.map { segment in
            let net: Int = pins[segment.upperPin].net
            let layer: Int = nets[net].upperLayer
            return channels[layer]
                .corners(of: wireOfNet[net], from: columns[segment.upperPin], to: columns[segment.lowerPin])
                .map { Diagram.Point(x: $0.x, y: firstTracks[layer] + $0.y * spacing.trackPitch) }
        }
        diagram.routes = zip(arcs, paths).map { arc, path in
            guard let first = path.first, let last = path.last else {
                return (ports.loop(of: arc.source) ?? []).map { $0 + diagram.origins[arc.source] }.corners
            }
            var route: [Diagram.Point] = approach(to: segments[first].upperPin, isBottom: true)
            for segment in path { route += bends[segment] }
            route += approach(to: segments[last].lowerPin, isBottom: false).reversed()
            return (isReversed(arc) ? route.reversed() : route).corners
        }
        diagram.fit(boxes: sizes)
        return diagram
    }

    /// The top row of each layer, and the row of the first track below it.
    private func rows(for channels: [Channel], ports: Ports, sizes: [Diagram.Size], spacing: GraphSpacing)
        -> (tops: [Int], firstTracks: [Int])
    {
        func bends(_ pin: Int) -> Bool {
            ports.approaches[pin] == .gathered && ports.offsets[pin] != sizes[pins[pin].vertex].middle
        }
        var (tops, firstTracks): ([Int], [Int]) = ([0], [])
        for (layer, channel) in channels.enumerated() {
            var (bottom, clear): (Int, Int) = (tops[layer], tops[layer])
            for node in layers[layer] where node < nodeCount {
                let end: Int = tops[layer] + sizes[node].height
                // A loop, a row of gathered pins or an arrowhead that points up lies between a node and the tracks.
                let needsRow: Bool =
                    ports.loop(of: node) != nil
                    || vertices[node].outlets.contains { bends($0) || pins[$0].isReversed }
                bottom = max(bottom, end)
                clear = max(clear, end + spacing.margin + (needsRow ? spacing.trackPitch : 0))
            }
            let gathers: Bool = layers[layer + 1].contains { vertices[$0].inlets.contains(where: bends) }
            let lines: Int = channel.trackCount + (gathers ? 1 : 0)
            let arrowRow: Int =
                clear + (lines > 0 ? (lines - 1) * spacing.trackPitch + 1 + spacing.margin : 0)
            let spare: Int = max(bottom + spacing.layer - arrowRow - 1, 0)
            firstTracks.append(clear + (spare + 1) / 2)
            tops.append(arrowRow + 1 + spare)
        }
        return (tops, firstTracks)
    }
}
